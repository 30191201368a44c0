import { t } from "@lingui/core/macro";
import { useState } from "react";
import { numberedPlayer } from "../../play/players.ts";
import { Choice, Field } from "../../ui/Form.tsx";
import type { OptionsProps, Settings } from "../definition.ts";
import { type Level, LevelChoice } from "../LevelChoice.tsx";
import { Options } from "./Options.tsx";

interface Party {
  /** One for each person, as typed. */
  names: string[];
  computers: number;
  level: Level;
}

const maxSeats = 4;

/** Who plays: on screens of their own, or passing one round. */
export default function Seating(props: OptionsProps) {
  const { settings, onChange } = props;
  const [apart] = useState(settings);
  const [party, setParty] = useState<Party>({ names: ["", ""], computers: 0, level: "EASY_BOT" });
  const together = settings.opponents?.includes("SELF");

  function seat(chosen: Party) {
    setParty(chosen);
    onChange(settingsOf(chosen));
  }

  return (
    <>
      <Choice
        label={t`Screens`}
        options={{ apart: t`One each`, together: t`One, passed round` }}
        value={together ? "together" : "apart"}
        onChange={(where) => onChange(where === "together" ? settingsOf(party) : apart)}
      />
      {together ? <PartyOptions party={party} onChange={seat} /> : <Options {...props} />}
    </>
  );
}

function settingsOf({ names, computers, level }: Party): Settings {
  return {
    opponents: [...names.slice(1).map(() => "SELF" as const), ...Array<Level>(computers).fill(level)],
    seatNames: names.map((name, index) => name.trim() || numberedPlayer(index + 1)),
  };
}

function PartyOptions({ party, onChange }: { party: Party; onChange(party: Party): void }) {
  const { names, computers, level } = party;
  const seats = names.map((name, index) => ({ name, number: index + 1 }));

  function resize(people: number) {
    const kept = Array.from({ length: people }, (_, index) => names[index] ?? "");
    onChange({ level, names: kept, computers: Math.min(computers, maxSeats - people) });
  }

  return (
    <>
      <Amount label={t`People`} from={2} to={maxSeats} value={names.length} onChange={resize} />
      {seats.map(({ name, number }) => (
        <Field
          key={number}
          label={t`Name of player ${number}`}
          placeholder={numberedPlayer(number)}
          autoComplete="off"
          autoCapitalize="words"
          value={name}
          onChange={(event) => onChange({ ...party, names: names.with(number - 1, event.target.value) })}
        />
      ))}
      {names.length < maxSeats && (
        <Amount
          label={t`Computers`}
          from={0}
          to={maxSeats - names.length}
          value={computers}
          onChange={(amount) => onChange({ ...party, computers: amount })}
        />
      )}
      {computers > 0 && <LevelChoice value={level} onChange={(chosen) => onChange({ ...party, level: chosen })} />}
    </>
  );
}

interface AmountProps {
  label: string;
  from: number;
  to: number;
  value: number;
  onChange(value: number): void;
}

function Amount({ label, from, to, value, onChange }: AmountProps) {
  const numbers = [t`None`, t`One`, t`Two`, t`Three`, t`Four`];
  const options = Object.fromEntries([...numbers.entries()].slice(from, to + 1));
  return <Choice label={label} options={options} value={String(value)} onChange={(to) => onChange(Number(to))} />;
}
