import { InlayHintKind, SemanticTokensBuilder, type ServerCapabilities } from 'vscode-languageserver';
import { COLOURS, coloursOf } from '../../editor/colours';
import { hover } from '../../editor/hover';
import { inlayHints, MOST_VISIBLE_BLOCKS } from '../../editor/inlay-hints';
import { throwIfCancelled } from '../cancellation';
import type { Session } from '../session';
import { toMarkup } from '../supports';
import type { Diagnostics } from './diagnostics';

/** Hovers, hints and colours. */
export function serveReading(session: Session, diagnostics: Diagnostics): ServerCapabilities {
  const { connection } = session;
  connection.onHover(
    session.forCursor(async (cursor, { document }) => {
      const found = await hover(cursor);
      if (!found || !document.has(cursor.block)) return null;
      return {
        range: document.rangeOf(cursor.block, found.span),
        contents: toMarkup(found.markdown, session.supports.hoverFormat),
      };
    }),
  );

  connection.languages.inlayHint.on(
    session.forFile(async (file, { range }) => {
      const hints = await inlayHints(file, range, session.configuration.settings.inlayHints, throwIfCancelled);
      return hints
        .filter(({ block }) => file.document.has(block))
        .map(({ block, offset, label, tooltip }) => ({
          position: file.document.positionOf(block, offset),
          kind: InlayHintKind.Parameter,
          paddingLeft: true,
          label,
          tooltip,
        }));
    }),
  );

  connection.languages.semanticTokens.onRange(
    session.forFile((file, { range }) => {
      const { document, checker } = file;
      const blocks = document.blocksIn(range).slice(0, MOST_VISIBLE_BLOCKS);
      diagnostics.lookAt(file, blocks[0]!);
      const tokens = new SemanticTokensBuilder();
      for (const block of blocks) {
        for (const { start, end, colour, isDefinition } of coloursOf(block, checker.vocabulary)) {
          const { line, character } = document.positionOf(block, start);
          tokens.push(line, character, end - start, COLOURS.indexOf(colour), Number(isDefinition));
        }
      }
      return tokens.build();
    }),
  );

  return {
    hoverProvider: true,
    inlayHintProvider: true,
    // Only by range: the colours of a whole file would cost the whole file at every keystroke.
    semanticTokensProvider: { range: true, legend: { tokenTypes: [...COLOURS], tokenModifiers: ['declaration'] } },
  };
}
