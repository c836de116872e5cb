import type { ComponentProps, ReactNode } from 'react';
import styles from './Layout.module.css';

/** A titled surface whose children stand one under another. */
export function Card({ title, children, ...rest }: ComponentProps<'section'>): ReactNode {
  return (
    <section className={styles.card} {...rest}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

export function Stack(props: ComponentProps<'div'>): ReactNode {
  return <div className={styles.stack} {...props} />;
}

interface FormProps {
  readonly onSubmit: () => void;
  readonly className?: string | undefined;
  readonly children: ReactNode;
}

/** A form that stays on the page. */
export function Form({ onSubmit, className = styles.stack, children }: FormProps): ReactNode {
  return (
    <form
      className={className}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** A form of one field, with its button beside it. */
export function InlineForm(props: FormProps): ReactNode {
  return <Form className={styles.inlineForm} {...props} />;
}

/** Side by side, wrapping where there is no room. */
export function Row(props: ComponentProps<'div'>): ReactNode {
  return <div className={styles.row} {...props} />;
}

/** Two equal columns, for fields or buttons. They stack when the text is enlarged. */
export function Pair(props: ComponentProps<'div'>): ReactNode {
  return <div className={styles.pair} {...props} />;
}

/** A page that has one thing to say. */
export function Poster({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.poster}>
      <h1>{title}</h1>
      {children}
    </section>
  );
}
