import {
  acceptCompletion,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { signal } from "@preact/signals";

import type { Desk } from "../desk";
import type { Problem } from "../engine/calls";
import { Engine, Stopped } from "../engine/client";
import { colour, diagnosticOf, language } from "./language";

/** In milliseconds: the pause in typing after which the design and the claims are checked. */
const checkAfter = 700;

/** Tab leaves the editor, unless there is a word to complete. */
function complete(view: EditorView): boolean {
  if (completionStatus(view.state) !== "active") return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** Several lines at once, as from dictation. Left to the browser, they can cost a line break elsewhere in a long text. */
function insertLines(event: InputEvent, view: EditorView): boolean {
  if (event.inputType !== "insertText" || !event.cancelable || !event.data?.includes("\n")) return false;
  view.dispatch(view.state.replaceSelection(event.data), { userEvent: "input", scrollIntoView: true });
  return true;
}

/** The rules' text. It lasts while other tabs are shown, so that the designer's edits can be undone too. */
export class Editor {
  readonly view: EditorView;
  readonly text = signal("");
  readonly problems = signal<Problem[]>([]);
  /** How the check is going, or that it found nothing. */
  readonly verdict = signal("");

  private readonly checker: Engine;
  private readonly extensions: Extension;
  /** The text that the desk has, or is being sent. */
  private sent = "";
  private isSending = false;
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private isShown = false;

  constructor(private readonly desk: Desk) {
    this.checker = new Engine(desk.module);
    this.extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      EditorView.lineWrapping,
      history(),
      language(desk),
      keymap.of([{ key: "Tab", run: complete }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.domEventHandlers({ beforeinput: insertLines }),
      EditorView.contentAttributes.of({ "aria-label": "The rules' text", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.text.value = state.doc.toString();
        void this.send();
      }),
    ];
    this.view = new EditorView({ extensions: this.extensions });
  }

  /** For a text that the desk has already. */
  setText(text: string, isOpened: boolean): void {
    const doc = this.view.state.toText(text);
    this.sent = doc.toString();
    if (isOpened) {
      this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
      this.text.value = this.sent;
      void this.send();
    } else {
      this.replace(this.sent);
    }
  }

  /** For a text that was typed, and that the desk may never have got through. */
  restore(text: string): void {
    if (text !== this.text.value) this.replace(text);
  }

  /** Checking takes a core, so it is done only while its findings can be seen. */
  setShown(isShown: boolean): void {
    this.isShown = isShown;
    this.review();
  }

  /** Changes only what differs, so that the cursor and the scrolling stay. */
  private replace(text: string): void {
    const old = this.text.value;
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (from + tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: isolateHistory.of("full"),
    });
  }

  /** What is typed while one text compiles goes as one. */
  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    this.stopChecking();
    // The view that goes with a text comes just after it.
    await Promise.resolve();
    while (this.sent !== this.text.value) await this.desk.act("edit", { text: (this.sent = this.text.value) });
    this.isSending = false;
    this.review();
  }

  private stopChecking(): void {
    clearTimeout(this.checkTimer);
    if (this.checker.isBusy) this.checker.stop();
    this.verdict.value = "";
  }

  review(): void {
    this.stopChecking();
    if (!this.isShown || this.isSending) return;
    const { problems, rules, parcel } = this.desk.view.value;
    this.show(problems);
    void colour(this.desk, this.view);
    if (!rules?.notice) this.checkTimer = setTimeout(() => void this.check(parcel), checkAfter);
  }

  private async check(rules: string): Promise<void> {
    this.verdict.value = "Checking the design and the claims…";
    try {
      const { problems, praise } = await this.checker.call("check", { rules }, ({ share }) => {
        this.verdict.value = `Checking the claims… ${Math.round(100 * share)}%`;
      });
      this.show([...this.problems.value, ...problems]);
      this.verdict.value = this.problems.value.length === 0 ? praise : "";
    } catch (error) {
      if (!(error instanceof Stopped)) this.verdict.value = `The check had to stop: ${(error as Error).message}`;
    }
  }

  private show(problems: Problem[]): void {
    const { state } = this.view;
    this.problems.value = problems;
    this.view.dispatch(
      setDiagnostics(
        state,
        problems.map((problem) => diagnosticOf(state.doc, problem)),
      ),
    );
  }
}
