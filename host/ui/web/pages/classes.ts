/**
 * Gives a component's `css("tile stack")`. A class from its own sheet gets the name that the build made for it, which no
 * other component has. The plain names stay too, for `shared.css` and for tests.
 */
export function classesOf(sheet: Readonly<Record<string, string>>): (names: string) => string {
  return (names) => [names, ...names.split(" ").flatMap((name) => sheet[name] ?? [])].join(" ");
}
