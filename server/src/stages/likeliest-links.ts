import { canChoose, choose } from '../proposals/choose';
import { siteOf, type Proposal } from '../proposals/proposal';
import type { Conversion } from './conversion';
import { currentProposals } from './current-proposals';

/** A link that was read as a cause is then split into `:cause` and `:reason`, and another reading may outweigh both. */
export function takeLikeliestLinks(conversion: Conversion): void {
  const { proposals } = conversion;
  const links = currentProposals(conversion).filter(({ target }) => target);
  if (!links.some(isOutweighed)) return;
  const settled = links.map((link) => (isOutweighed(link) ? withLikeliest(conversion, link) : link));
  proposals.splice(0, Infinity, ...proposals.filter(({ target }) => !target), ...settled);
}

function isOutweighed({ options: [taken, ...others] }: Proposal): boolean {
  return others.some(({ probability = 0 }) => probability > (taken!.probability ?? 1));
}

function withLikeliest(conversion: Conversion, link: Proposal): Proposal {
  const { sentence } = conversion;
  const site = siteOf(sentence, link, link.options[0]!.value);
  if (!site || !canChoose(sentence, site)) return link;
  const options = link.options.toSorted((a, b) => (b.probability ?? 0) - (a.probability ?? 0));
  conversion.apply(choose(sentence, link, site, options[0]!.value));
  return { ...link, options };
}
