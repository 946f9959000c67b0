import type { Problem } from "../../catalogue.js";
import type { DoctorWords } from "../../locales/doctor.js";
import type { PlayerHandle } from "../../player/handle.js";
import type { Workspace } from "../workspace.js";

/** What the parts of the dialog share, for as long as one problem is chosen in it. */
export interface Desk {
  workspace: Workspace;
  player: PlayerHandle;
  t: DoctorWords;
  /** Null for a problem that bfscope does not know. */
  problem: Problem | null;
  /** Whether the problem was chosen in the dialog, so that a check must not leave it. */
  isMeant: boolean;
  /** Fires when the dialog closes, or its problem changes. */
  closed: AbortSignal;
  close(): void;
  /** Makes the parts anew for another problem, and checks the program against it. */
  checkAgainst(problem: Problem, instead?: Problem): void;
}

/** `doctor::Report`. The fields from `input` to `slips` are there after a failure. */
export interface Report {
  verdict: "passed" | "wrong" | "crash" | "timeout";
  stage: "testing" | "shrinking" | "naming" | "done";
  tests: number;
  planned: number;
  input: string;
  expected: string;
  printed: string;
  mistake?: string | null;
  extraOutput: boolean;
  slips: string[];
  slow?: { input: string } | null;
}

/** `doctor::Verdict`. */
export interface Verdict {
  output: string;
  right: boolean;
  mistakes: string[];
  slips: string[];
  named?: string | null;
  next?: string | null;
}
