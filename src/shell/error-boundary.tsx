import { Component, type ReactNode } from 'react';
import { reportError } from '../telemetry/track';
import { Broken } from './status-screens';

/** A screen that throws while rendering gives way to an error with a retry, until the address changes. */
export class ErrorBoundary extends Component<{ url: string; children: ReactNode }, { brokenAt?: string }> {
  override componentDidCatch(error: unknown) {
    console.error(error);
    reportError('RENDER', error);
    this.setState({ brokenAt: this.props.url });
  }

  render() {
    if (this.state.brokenAt !== this.props.url) return this.props.children;
    return <Broken onRetry={() => this.setState({ brokenAt: undefined })} />;
  }
}
