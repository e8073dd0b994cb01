// The conversation with the host: obeys its messages, reports to it, and notices when it is silent.
#pragma once

namespace host {
void begin();
void listen();
void step();
}
