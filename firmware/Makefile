# Builds sabot_shoe.hex with Debian 12's gcc-avr, avr-libc and arduino-core-avr.
ARDUINO ?= /usr/share/arduino/hardware/arduino/avr
BUILD ?= build
IMAGE ?= sabot_shoe.hex

CORE := $(ARDUINO)/cores/arduino
CORE_FILES := main.cpp HardwareSerial.cpp HardwareSerial0.cpp Print.cpp abi.cpp hooks.c wiring.c wiring_digital.c
SKETCH_FILES := $(notdir $(sort $(wildcard sabot_shoe/*.ino sabot_shoe/*.cpp)))
OBJECTS := $(SKETCH_FILES:%=$(BUILD)/sketch/%.o) $(CORE_FILES:%=$(BUILD)/core/%.o)

FLAGS := -mmcu=atmega328p -Os -ffunction-sections -fdata-sections -DF_CPU=16000000L -DARDUINO=10807 \
  -DARDUINO_ARCH_AVR -DDECIMAL_DIG=__DECIMAL_DIG__ -I$(CORE) -I$(ARDUINO)/variants/standard
# The Arduino IDE's dialect, so that what builds here builds there.
CXXFLAGS := $(FLAGS) -std=gnu++11 -fno-exceptions -fno-threadsafe-statics

$(IMAGE): $(BUILD)/sabot_shoe.elf
	avr-objcopy -O ihex -R .eeprom $< $@
	avr-size $<

$(BUILD)/sabot_shoe.elf: $(OBJECTS)
	avr-gcc -mmcu=atmega328p -Wl,--gc-sections,--fatal-warnings -o $@ $^

$(BUILD)/sketch/%.o: sabot_shoe/% $(wildcard sabot_shoe/*.h) Makefile
	@mkdir -p $(@D)
	avr-g++ $(CXXFLAGS) -Wall -Wextra -Werror -include Arduino.h -x c++ -c $< -o $@

$(BUILD)/core/%.cpp.o: $(CORE)/%.cpp Makefile
	@mkdir -p $(@D)
	avr-g++ $(CXXFLAGS) -c $< -o $@

$(BUILD)/core/%.c.o: $(CORE)/%.c Makefile
	@mkdir -p $(@D)
	avr-gcc $(FLAGS) -std=gnu11 -c $< -o $@

clean:
	rm -rf $(BUILD)

.PHONY: clean
