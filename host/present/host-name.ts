/** The name under which phones find a table on the image, without its `.local`. */
export function hostNameFor(tableName = ""): string {
  const letters = tableName
    .toLowerCase()
    .replaceAll("ø", "o")
    .replaceAll("æ", "ae")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  const words = letters.match(/[a-z\d]+/g)?.filter((word) => word !== "sabot") ?? [];
  return ["sabot", ...words].join("-").slice(0, 40).replace(/-$/, "");
}
