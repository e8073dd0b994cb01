// The baseline: the least that any program on `serialport` can do with a code.
import { SerialPort } from "serialport";

const port = new SerialPort({ path: process.argv[2], baudRate: 9600 }, () => console.log("open"));
port.on("data", (bytes) => port.write(bytes));
