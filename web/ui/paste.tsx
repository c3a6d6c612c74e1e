// Copying the game, and pasting one. A paste shows what it understood before it changes anything.

import type { Preview, Setup } from "core/core.js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Choice, Dialog, type Props } from "./dialog";
import { Button, Clue, Code, type Drawing } from "./parts";
import { page, preview, t } from "./session";

export function PasteDialog({ view, pasted = "", onClose }: Props & { pasted?: string }): Drawing {
  const [text, setText] = useState(pasted);
  const [setup, setSetup] = useState<Setup | null>(null);
  const [read, setRead] = useState<Preview | string>();
  const [status, setStatus] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    preview({ text, setup }).then(setRead);
  }, [text, setup, page.language]);
  useLayoutEffect(() => {
    if (status === t.copy_denied) field.current?.select();
  }, [status]);
  const edit = (text: string, status = "") => {
    setText(text);
    setSetup(null);
    setStatus(status);
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(view.text);
      setStatus(t.copied);
    } catch {
      edit(view.text, t.copy_denied);
    }
  };
  const understood = typeof read === "object" ? read : undefined;
  const choices = understood?.choices.map(([label, paste]): Choice => [label, { paste }]) ?? [];
  return (
    <Dialog title={t.as_text} pegs={understood?.pegs} choices={choices} onClose={onClose}>
      <label>
        {t.text_help}
        <textarea
          ref={field}
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </label>
      {!text && <Button onClick={copy}>{t.copy}</Button>}
      <p role="status">{status}</p>
      <div class="preview" aria-live="polite">
        {typeof read === "string" && <p class="problem">{read}</p>}
        {understood && <Understood preview={understood} onOffer={setSetup} />}
      </div>
    </Dialog>
  );
}

function Understood(props: { preview: Preview; onOffer: (setup: Setup) => void }): Drawing {
  const { effect, rules, clues, waiting, problems, offer, passed_over } = props.preview;
  return (
    <>
      {effect && <p class="effect">{effect}</p>}
      {rules && <p>{`${t.rules}: ${rules}`}</p>}
      {problems.map((problem) => (
        <p class="problem">{problem}</p>
      ))}
      {offer && <Button onClick={() => props.onOffer(offer[1])}>{offer[0]}</Button>}
      <ol>
        {clues.map(([row, isOld], index) => (
          <li class="clue">
            <Clue number={index + 1} row={row} />
            {isOld && <small>{t.already_here}</small>}
          </li>
        ))}
        {waiting && (
          <li class="clue">
            <span class="number">{clues.length + 1}</span>
            <Code code={waiting} />
            <small>{t.no_reply_yet}</small>
          </li>
        )}
      </ol>
      {passed_over.length > 0 && <h3>{t.passed_over}</h3>}
      <ul class="passed small">
        {passed_over.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </>
  );
}
