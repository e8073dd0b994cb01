/** The words of the dealer's coup screen. */
export const coupScreen = {
  doubleTap: "A double tap counts once. If you meant two, tap again.",
};
