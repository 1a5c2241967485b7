/** What an editor needs of the page. */
interface EditorHost {
  /** Returns whether the edit was made. Consecutive edits with the same `gesture` are undone together. */
  edit: (edit: Edit, gesture?: unknown) => Promise<boolean>;
  /** Draws the replay again. */
  redraw: () => void;
  /** Tells a screen reader. */
  announce: (text: string) => void;
}
