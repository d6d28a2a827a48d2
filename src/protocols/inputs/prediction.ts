// Reads a prediction for the protocols in which one that is missing or malformed counts as empty.

export interface MalformedPrediction {
  file: string;
  cause: string;
}

export async function readPredictionOrEmpty<Prediction>(
  file: string | undefined,
  read: (file: string) => Promise<Prediction>,
  empty: Prediction,
): Promise<{ prediction: Prediction; malformed?: MalformedPrediction }> {
  if (!file) return { prediction: empty };
  try {
    return { prediction: await read(file) };
  } catch (error) {
    return { prediction: empty, malformed: { file, cause: (error as Error).message } };
  }
}
