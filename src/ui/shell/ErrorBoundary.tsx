import { Component, useEffect, type ReactNode } from 'react';
import { Poster } from '../controls/Layout.tsx';
import { ReloadButton } from '../controls/ReloadButton.tsx';
import { useMessages, useServices } from '../services.ts';

/** Keeps one panel's crash from taking the header and the other panels with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <CrashNotice /> : this.props.children;
  }
}

function CrashNotice(): ReactNode {
  const { shell } = useMessages();
  const { reportCrash } = useServices().updates.getState();
  useEffect(reportCrash, [reportCrash]);
  return (
    <Poster title={shell.crashTitle}>
      <p role="alert">{shell.crashAdvice}</p>
      <ReloadButton look="primary" />
    </Poster>
  );
}
