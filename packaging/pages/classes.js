/** `sheet` has the name that the build made for each class of one component. */
export function classesOf(sheet) {
  return (names) => [names, ...names.split(" ").flatMap((name) => sheet[name] ?? [])].join(" ");
}
