/** Pearson's statistic for counts against shares. */
export function chiSquare(counts, shares) {
  const total = counts.reduce((a, b) => a + b, 0);
  const weight = shares.reduce((a, b) => a + b, 0);
  return counts.reduce((sum, count, index) => {
    const expected = (total * shares[index]) / weight;
    return sum + ((count - expected) * (count - expected)) / expected;
  }, 0);
}

/** The statistic's 99.9th percentile, by the number of categories. */
export function critical(categories) {
  return [10.83, 13.82, 16.27, 18.47, 20.52, 22.46, 24.32, 26.12, 27.88][categories - 2];
}
