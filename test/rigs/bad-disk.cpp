// Preloaded into a process to make its disk stall, fail or fill up, for as long as a file of that
// name exists in the folder $BAD_DISK. Each stall adds a byte to the file "stalls" there.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <unistd.h>

static const char *inFolder(const char *name) {
  static thread_local char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("BAD_DISK"), name);
  return path;
}

static bool is(const char *trouble) { return access(inFolder(trouble), F_OK) == 0; }

static int troubledSync(const char *call, int file) {
  if (is("stalling")) {
    if (FILE *stalls = fopen(inFolder("stalls"), "a")) {
      fputc('.', stalls);
      fclose(stalls);
    }
    usleep(500000);
  }
  if (is("failing")) {
    errno = EIO;
    return -1;
  }
  return reinterpret_cast<int (*)(int)>(dlsym(RTLD_NEXT, call))(file);
}

extern "C" int fsync(int file) { return troubledSync("fsync", file); }
extern "C" int fdatasync(int file) { return troubledSync("fdatasync", file); }

extern "C" ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
  if (is("full")) {
    errno = ENOSPC;
    return -1;
  }
  return reinterpret_cast<decltype(&pwrite64)>(dlsym(RTLD_NEXT, "pwrite64"))(file, bytes, count, offset);
}

// A FAT stick has no modes, and refuses to change them.
static int refuseChmod() {
  errno = EPERM;
  return -1;
}

extern "C" int chmod(const char *path, unsigned mode) {
  return is("fat") ? refuseChmod() : reinterpret_cast<decltype(&chmod)>(dlsym(RTLD_NEXT, "chmod"))(path, mode);
}

extern "C" int fchmod(int file, unsigned mode) {
  return is("fat") ? refuseChmod() : reinterpret_cast<decltype(&fchmod)>(dlsym(RTLD_NEXT, "fchmod"))(file, mode);
}
