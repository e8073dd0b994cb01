// Watches the antenna, and queues each tag once as it comes.
#pragma once

namespace tags {
void enable(bool on);
void step();
}
