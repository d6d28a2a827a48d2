// The benchmark's two tables, in Markdown.
import { formatWholeNumber } from '../../build/base/numbers.js';

function findMedian(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

function formatTable(header, rows) {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return rows.length > 0 ? lines.join('\n') : '';
}

function describeCase({ name, unit, rounds }) {
  const { work } = rounds.truthpress[0];
  return [`\`${name}\``, `${formatWholeNumber(work)} ${unit}${work === 1 ? '' : 's'}`];
}

export function formatTimes(results) {
  const rows = results.map((result) => {
    const list = (key) => result.rounds.truthpress.map((measurement) => measurement[key]);
    const seconds = ['wall', 'processor'].map((key) => findMedian(list(key)).toFixed(1));
    return [...describeCase(result), ...seconds, Math.max(...list('megabytes')).toFixed(0)];
  });
  return formatTable(['Case', 'Size', 'Wall time (s)', 'Processor time (s)', 'Peak memory (MB)'], rows);
}

/** How many times as much work we do in a second, as the median and the range of the rounds. */
function formatSpeedRatio(ours, theirs, clock) {
  const findSpeed = (measurement) => measurement.work / measurement[clock];
  const ratios = ours.map((measurement, round) => findSpeed(measurement) / findSpeed(theirs[round]));
  const [median, least, most] = [findMedian(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
    ratio.toFixed(2),
  );
  return ratios.length > 1 ? `${median} (${least} to ${most})` : median;
}

export function formatRatios(results) {
  const rows = results.flatMap((result) => {
    const { truthpress: ours, ...others } = result.rounds;
    return Object.entries(others)
      .filter(([, theirs]) => theirs.every(Boolean))
      .map(([name, theirs]) => [
        ...describeCase(result),
        name,
        ...['processor', 'wall'].map((clock) => formatSpeedRatio(ours, theirs, clock)),
      ]);
  });
  return formatTable(['Case', 'Size', 'Beside', 'Speed in processor time', 'Speed in wall time'], rows);
}
