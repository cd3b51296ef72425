import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  title: string;
  children: ComponentChildren;
}

export function Card({ title, children }: Props): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A card that folds away. Once it is drawn, only the reader opens and closes it. */
export function Fold({ title, isOpen, children }: Props & { isOpen?: boolean }): VNode {
  const [startsOpen] = useState(isOpen);
  return (
    <details class="fold" open={startsOpen}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Sentences({ of }: { of: string[] }): VNode {
  return (
    <ul class="sentences">
      {of.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

export function textsOf(entries: { text: string }[]): string[] {
  return [...new Set(entries.map(({ text }) => text))];
}

/** A card under each title that has something to say. */
export function SentenceCards({ of }: { of: Record<string, string[]> }): VNode[] {
  return Object.entries(of)
    .filter(([, sentences]) => sentences.length > 0)
    .map(([title, sentences]) => (
      <Card key={title} title={title}>
        <Sentences of={sentences} />
      </Card>
    ));
}

export function Notes({ title, notes }: { title: string; notes: string[] }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <Fold title={title}>
      <Sentences of={[...new Set(notes)]} />
    </Fold>
  );
}

/** Labelled figures. One that is unknown is left out. */
export function Figures({ of }: { of: Record<string, string | number | null | undefined> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of)
        .filter(([, value]) => value != null)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Title({ over, children }: { over?: string | null; children: ComponentChildren }): VNode {
  return (
    <div class="page-title">
      <h1>{children}</h1>
      {over && <p>{over}</p>}
    </div>
  );
}

export function Tags({ of }: { of: (string | false | null | undefined)[] }): VNode | null {
  const tags = [...new Set(of)].filter((tag) => typeof tag === 'string');
  return tags.length === 0 ? null : <small>{tags.join(' · ')}</small>;
}
