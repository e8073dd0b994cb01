export const room = {
  class: "The class at all tables",
  "no-broker":
    "This table is not connected to other tables. To connect it, set mqtt.url in its config to the address of an MQTT broker.",
  "no-tables": "No table has connected yet.",
  "no-trainees": "Nobody has trained at these tables yet.",
  full: (most: number) => `The room holds ${most} tables. Any more are left out.`,
  live: "Live",
  awaited: "Waiting…",
  offline: "Not connected",
  virtual: "virtual",
  place: (shoe: number, coup: number) => `Shoe ${shoe}, coup ${coup}`,
  trainee: "Trainee",
  coups: "Coups in this shoe",
  pace: "Coups an hour",
  latest: "Latest winners",
  open: "Open its pages",
  "local-only": "Its pages open only on its own machine. Start it with --lan.",
  unreadable: "Sabot cannot read what it sends. Give every table the same release of Sabot.",
  missing: (table: string) => `${table}: the record is missing until that table next connects.`,
  remove: "Remove this table",
  removing: "Removing…",
  "not-removed": "The table could not be removed. Check the broker, and try again.",
  "trainee-mistake": "The trainee has made a mistake.",
  "unknown-code": "Something was read that is not one of the table's cards.",
  winner: "Winner",
  call: "Call",
  fault: "Fault",
};

interface Facts {
  readonly url: string;
  /** The table's name. */
  readonly name: string;
  readonly detail: string;
}

type Words = [message: string, cure: string];

export const brokerTroubles = {
  "wrong-login": ({ url }: Facts): Words => [
    `${url} refused the username or password.`,
    "Set mqtt.username and mqtt.password to those that were given to mosquitto_passwd.",
  ],
  "name-taken": ({ name }: Facts): Words => [
    `Another table is already called "${name}", so this one publishes nothing.`,
    "Give this one its own table.name, and start it again.",
  ],
  "not-allowed": ({ url, detail }: Facts): Words => [
    `${url} does not let this login use ${detail}.`,
    "Let it read and write sabot/# in the broker's acl_file.",
  ],
  "unknown-host": ({ url }: Facts): Words => [
    `The machine in ${url} cannot be found.`,
    "Check mqtt.url, and that this machine is on the network.",
  ],
  unreachable: ({ url }: Facts): Words => [
    `Nothing answers at ${url}.`,
    "Check mqtt.url, and that Mosquitto runs there and has a listener on that port.",
  ],
  "no-answer": ({ url }: Facts): Words => [
    `${url} has not answered for 10 seconds.`,
    "Check the network, or restart the broker.",
  ],
  "hung-up": ({ url }: Facts): Words => [
    `${url} closed the connection.`,
    "If this lasts, check that the port is right for mqtt:// or mqtts://, and read the broker's log.",
  ],
  untrusted: ({ url, detail }: Facts): Words => [
    `The certificate of ${url} is not trusted: ${detail}.`,
    "Set mqtt.ca to its certificate file, use the name in it in mqtt.url, and check this machine's date.",
  ],
  "no-certificate": ({ detail }: Facts): Words => [
    `Cannot read the certificate ${detail}.`,
    "Give its whole path in mqtt.ca, and check its permissions.",
  ],
  "old-broker": ({ url }: Facts): Words => [`${url} does not speak MQTT 5.`, "Use Mosquitto 2 or later."],
  misbehaves: ({ url }: Facts): Words => [
    `${url} does not answer as a broker should.`,
    "Check the port in mqtt.url, and read the broker's log.",
  ],
  other: ({ url, detail }: Facts): Words => [`Cannot use ${url}: ${detail}.`, "Run sabot doctor."],
};
