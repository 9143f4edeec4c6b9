// An evaluation, as `sang eval --json` gives it.

interface LabelScores {
  label: string;
  precision: number;
  recall: number;
  f1: number;
  support: number;
}
interface Verdict {
  id: string;
  title: string;
  label: string;
  true_labels: string[];
  predicted: string | null;
  probability: number;
}
interface Evaluation {
  learner: string;
  method: "folds" | "test" | "split" | "on-train";
  folds: number;
  documents: number;
  unclassified: number;
  accuracy: number;
  accuracy_interval: [number, number];
  kappa: number;
  macro_f1: number;
  micro_f1: number;
  calibration_error: number;
  train_seconds: number;
  classify_seconds: number;
  notes: string[];
  labels: LabelScores[];
  /** By true label. Zeros may be absent. */
  confusion: Record<string, Record<string, number>>;
  reliability: { probability: number; accuracy: number; documents: number }[];
  coverage: { min_probability: number; coverage: number; accuracy: number }[];
  mistakes?: Verdict[];
  predictions?: Verdict[];
}
