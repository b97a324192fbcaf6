export type Tosses = { heads: number; tails: number };

/**
 * What a gambler would have made of 1 by betting that a coin's chance of heads is one of `rivals`, at the odds that are
 * fair if it is `chance`. This is an e-value: if it is `chance`, or lies further from all the rivals, then the sum ever
 * reaches x with a probability of at most 1/x (Ville's inequality), however often one looks.
 */
export function winningsAgainst(chance: number, rivals: number[], { heads, tails }: Tosses): number {
  const stake = 1 / rivals.length;
  return rivals.reduce(
    (total, rival) =>
      total + stake * Math.exp(heads * Math.log(rival / chance) + tails * Math.log((1 - rival) / (1 - chance))),
    0,
  );
}
