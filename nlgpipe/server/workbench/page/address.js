// The page's address and history. Each turn has an entry, so that it can be bookmarked, sent on, or gone back to.

/** A record or a call may hold a secret, so its text stays out of the address until it is known to be safe. */
function addressOf(turn, isSafe = !/"(record|call)"/.test(turn.acts)) {
  const pairs = Object.entries(turn).flatMap(([name, value]) => [value ?? []].flat().map((part) => [name, part]));
  return `#${isSafe ? new URLSearchParams(pairs) : ""}`;
}

export function addEntry(turn) {
  if (JSON.stringify(turn) !== JSON.stringify(history.state)) history.pushState(turn, "", addressOf(turn));
}

export const amendEntry = (turn, isSafe) => history.replaceState(turn, "", addressOf(turn, isSafe));

export function turnInEntry() {
  const given = new URLSearchParams(location.hash.slice(1));
  const addressed = given.get("acts") ? { ...Object.fromEntries(given), style: given.getAll("style") } : null;
  const turn = history.state ?? addressed;
  return turn && { ...turn, locale: turn.locale ?? "", speech: turn.speech ?? "" };
}
