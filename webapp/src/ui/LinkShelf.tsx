import "./linkShelf.css";
import { Link } from "wouter";
import { ShowMore } from "./ShowMore.tsx";
import { useHistoryState } from "./useHistoryState.ts";

const atFirst = 3;

interface LinkShelfProps {
  /** Tells this shelf from others on the page. */
  name: string;
  heading: string;
  /** Each `title` is a player's own text. */
  links: { href: string; title: string; note: string }[];
}

/** A list of pages for the home page, a line each. It is left out while it is empty. */
export function LinkShelf({ name, heading, links }: LinkShelfProps) {
  const [all, setAll] = useHistoryState(`all ${name}`, false);
  const count = links.length - atFirst;
  if (links.length === 0) return null;
  return (
    <section className="shelf" aria-label={heading}>
      <h2>{heading}</h2>
      <ul className="link-shelf">
        {links.slice(0, all ? undefined : atFirst).map(({ href, title, note }) => (
          <li key={href}>
            <Link href={href}>
              <bdi>{title}</bdi> <small>{note}</small>
            </Link>
          </li>
        ))}
      </ul>
      <ShowMore count={count} all={all} onChange={setAll} />
    </section>
  );
}
