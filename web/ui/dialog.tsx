// The frame of every dialog, and the one way in which a dialog saves.

import type { Action, View } from "core/core.js";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { beforeChange } from "./guard";
import { Button, type Drawing } from "./parts";
import { act, page, t } from "./session";

export interface Props {
  /** The view when the dialog was opened. */
  view: View;
  onClose: () => void;
}

export type Choice = [label: string, action: Action];

/** Closes once one of its actions is taken, and else shows why that is refused. */
export function Dialog(props: {
  title: string;
  pegs?: boolean;
  /** Enter takes the first. */
  choices?: Choice[];
  onClose: () => void;
  children: ComponentChildren;
}): Drawing {
  const dialog = useRef<HTMLDialogElement>(null);
  const [openedAt] = useState(page.moves);
  const [refusal, setRefusal] = useState<string>();
  const [first, ...others] = props.choices ?? [];
  const close = () => {
    beforeChange();
    dialog.current?.close();
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // A step in the history lets a phone's Back button close the dialog, and not the page.
    // After a reload, the step of the last dialog may still be there.
    if (history.state !== "dialog") history.pushState("dialog", "");
    window.onpopstate = () => history.state === "dialog" || close();
    return () => {
      window.onpopstate = null;
      if (history.state === "dialog") history.back();
    };
  }, []);
  const save = async (action: Action) => {
    const refusal = await act(action, openedAt);
    if (refusal) setRefusal(refusal);
    else close();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (first) save(first[1]);
  };
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <form
        class={props.pegs ? "card pegs" : "card"}
        onSubmit={submit}
        onInput={() => setRefusal(undefined)}
      >
        {/* With nothing to fill in, the keyboard needs the focus here in order to scroll. */}
        <div class="content" tabIndex={props.choices ? undefined : 0}>
          <h2>{props.title}</h2>
          {props.children}
        </div>
        <p class="problem" role="alert">
          {refusal}
        </p>
        <div class="buttons">
          <Button onClick={close}>{first ? t.cancel : t.close}</Button>
          {others.map(([label, action]) => (
            <Button onClick={() => save(action)}>{label}</Button>
          ))}
          {first && (
            <button type="submit" class="primary">
              {first[0]}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
