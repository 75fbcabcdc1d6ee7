import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Finding } from '../../checks/finding';
import type { Block } from '../../document/block';
import { MANUAL_OF_CHECKS } from '../../host/installation';
import { counted } from '../../text/wording';
import type { Session } from '../session';
import type { Supports } from '../supports';
import { toLocation, type OpenDocument } from '../translate';
import { SettingsFaults } from './settings-faults';

/** The protocol resends them all at every keystroke, so there has to be a bound. */
const MOST_PUBLISHED = 200;
const MILLISECONDS = { onOpening: 250, onEdit: 10, inBackground: 5, forSettings: 200 };
/** The cursor has left the findings that were published for it. */
const FAR = 10;

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};
const MANUAL = URI.file(MANUAL_OF_CHECKS).toString();

interface State {
  /** The index of the block that was last edited or looked at. */
  near: number;
  omitted: number;
  background: NodeJS.Immediate | undefined;
}

/** Publishes what is known at once, and again when the rest of a long file has been checked. */
export class Diagnostics {
  private readonly states = new Map<OpenDocument, State>();
  private readonly faults: SettingsFaults;

  constructor(private readonly session: Session) {
    this.faults = new SettingsFaults(session);
    session.documents.onDidChangeContent(({ document: file }) => {
      if (this.states.has(file)) this.check(file, MILLISECONDS.onEdit);
      else this.follow(file);
    });
    session.documents.onDidClose(({ document: file }) => {
      clearImmediate(this.states.get(file)?.background);
      this.states.delete(file);
      this.faults.set(file, undefined);
      if (isOldVersion(file)) return;
      void session.connection.sendDiagnostics({ uri: file.uri, diagnostics: [] });
    });
    session.configuration.onChange(() => {
      for (const file of this.states.keys()) void this.configure(file);
    });
  }

  /** Where not everything can be shown, what is shown follows the user. */
  lookAt(file: OpenDocument, { index }: Block): void {
    const state = this.states.get(file);
    if (!state?.omitted || Math.abs(state.near - index) < FAR) return;
    state.near = index;
    this.publish(file, state);
  }

  private follow(file: OpenDocument): void {
    const state: State = { near: 0, omitted: 0, background: undefined };
    this.states.set(file, state);
    file.document.onSplice(({ index }) => (state.near = index));
    void this.configure(file);
  }

  private async configure(file: OpenDocument): Promise<void> {
    // Settings are there at once, unless a folder of frames has to be indexed first.
    const meanwhile = setTimeout(() => this.check(file, MILLISECONDS.onOpening), MILLISECONDS.forSettings);
    const settings = await this.session.configuration.checkSettings(file.uri);
    file.checker.configure(settings);
    if (this.states.has(file)) this.faults.set(file, settings.fault);
    clearTimeout(meanwhile);
    this.check(file, MILLISECONDS.onOpening);
    this.session.refreshViews();
  }

  private check(file: OpenDocument, milliseconds: number): void {
    const state = this.states.get(file);
    if (!state || isOldVersion(file)) return;
    const resume = (): void => {
      if (file.checker.work(MILLISECONDS.inBackground)) this.publish(file, state);
      else state.background = setImmediate(resume);
    };
    clearImmediate(state.background);
    if (!file.checker.work(milliseconds, file.document.blocks[state.near])) state.background = setImmediate(resume);
    this.publish(file, state);
  }

  private publish(file: OpenDocument, state: State): void {
    const { findings, omitted } = file.checker.select(
      MOST_PUBLISHED,
      file.document.blocks[state.near] ?? file.document.blocks.at(-1),
    );
    state.omitted = omitted;
    const diagnostics = findings.map((finding) => toDiagnostic(file, finding, this.session.supports));
    diagnostics.push(...this.faults.diagnosticsOf(file));
    if (omitted) diagnostics.push(noteOfOmitted(omitted));
    void this.session.connection.sendDiagnostics({ uri: file.uri, version: file.version, diagnostics });
  }
}

/** Nobody can mend it, so its findings would stay for good. */
function isOldVersion({ uri }: OpenDocument): boolean {
  return /^(?:git|gitlens|hg|svn|pr|review|fugitive|diffview):/.test(uri);
}

export function toDiagnostic(
  file: OpenDocument,
  { block, span, severity, code, message, related }: Finding,
  supports: Supports,
): Diagnostic {
  const places = supports.relatedPlaces ? related.filter((place) => file.document.has(place.block)) : [];
  return {
    range: file.document.rangeOf(block, span),
    severity: SEVERITIES[severity],
    code,
    ...(supports.linksToManual && { codeDescription: { href: `${MANUAL}#${code}` } }),
    source: 'umr',
    message,
    ...(places.length > 0 && {
      relatedInformation: places.map((place) => ({ location: toLocation(file, place), message: place.message })),
    }),
  };
}

function noteOfOmitted(count: number): Diagnostic {
  const start = { line: 0, character: 0 };
  return {
    range: { start, end: start },
    severity: DiagnosticSeverity.Information,
    code: 'more-findings',
    source: 'umr',
    message: `This file has ${counted(count, 'more finding')}. They appear as you move through it, and "umr check" lists them all.`,
  };
}
