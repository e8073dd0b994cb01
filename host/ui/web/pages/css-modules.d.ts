declare module "*.css" {
  /**
   * A component's classes, as in `css("tile stack")`. A class from its own sheet gets the name that the build made for it,
   * which no other component has. The plain names stay too, for `shared.css` and for tests.
   */
  export function css(names: string): string;
}
