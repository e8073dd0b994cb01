// An I2C bus with one device on it, at 0x27. What is written to it can be read from debugfs, as i2c-tap.
#include <linux/debugfs.h>
#include <linux/i2c.h>
#include <linux/module.h>

static bool plugged = true;
module_param(plugged, bool, 0644);

static u8 written[1 << 18];
static struct debugfs_blob_wrapper blob = {.data = written};

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	if (!plugged || count != 1 || messages->addr != 0x27 || messages->flags & I2C_M_RD)
		return -EREMOTEIO;
	if (blob.size + messages->len > sizeof(written))
		return -ENOSPC;
	memcpy(written + blob.size, messages->buf, messages->len);
	blob.size += messages->len;
	return count;
}

static u32 functions(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C;
}

static const struct i2c_algorithm algorithm = {.master_xfer = transfer, .functionality = functions};
static struct i2c_adapter bus = {.owner = THIS_MODULE, .algo = &algorithm, .name = "tap", .nr = 1};

static int __init start(void)
{
	debugfs_create_blob("i2c-tap", 0444, NULL, &blob);
	return i2c_add_numbered_adapter(&bus);
}

module_init(start);
MODULE_DESCRIPTION("An I2C bus that records its writes");
MODULE_LICENSE("Dual MIT/GPL");
