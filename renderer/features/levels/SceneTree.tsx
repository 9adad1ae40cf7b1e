import { ChevronDown, ChevronRight, Ungroup } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ROLES, type Role } from "../../../shared/format/levelSource.ts";
import { round } from "../../../shared/geometry/vector.ts";
import { rolesUnder, rowsUnder, type TreeRow } from "../../../shared/levelImport/treeRows.ts";
import { Button } from "../../ui/Button.tsx";
import { Segments } from "../../ui/choices.tsx";
import fields from "../../ui/fields.module.css";
import { Note, Row } from "../../ui/Section.tsx";
import { VirtualList } from "../../ui/VirtualList.tsx";
import { capitalised } from "../../ui/words.ts";
import css from "./levels.module.css";

const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: capitalised(value) }));
const ROW_HEIGHT = 32;
const INDENT = 14;
/** A group with more rows than this starts folded, unless it is at the top alone. */
const MOST_UNFOLDED = 12;

type SetRole = (names: string[], role: Role) => void;

export function RoleOf({ label, rows, onRole }: { label: string; rows: TreeRow[]; onRole: SetRole }): ReactNode {
  const roles = rolesUnder(rows);
  const names = rows.map(({ name }) => name);
  return (
    <Segments
      label={label}
      value={roles[0]}
      mixed={roles.length !== 1}
      options={ROLE_OPTIONS}
      onChange={(role) => onRole(names, role)}
    />
  );
}

interface Props {
  tree: TreeRow[];
  selected: ReadonlySet<string>;
  onSelect(names: ReadonlySet<string>): void;
  onRole: SetRole;
  onOpen(name: string): void;
}

/** A scene's groups and objects, each with its role. */
export function SceneTree({ tree, selected, onSelect, onRole, onOpen }: Props): ReactNode {
  const [filter, setFilter] = useState("");
  const [folds, setFolds] = useState<ReadonlyMap<string, boolean>>(new Map());
  const isFolded = (row: TreeRow): boolean =>
    folds.get(row.name) ?? (row.children.length > MOST_UNFOLDED && !(tree.length === 1 && tree[0] === row));
  const fold = (name: string, folded: boolean): void => setFolds(new Map(folds).set(name, folded));
  const unfolded = (rows: TreeRow[], depth: number): { row: TreeRow; depth: number }[] =>
    rows.flatMap((row) => [{ row, depth }, ...(isFolded(row) ? [] : unfolded(row.children, depth + 1))]);
  const found = filter
    ? rowsUnder(tree).filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()))
    : undefined;
  const lines = found?.map((row) => ({ row, depth: 0 })) ?? unfolded(tree, 0);

  /** With Shift, it takes in all from the last one that was ticked. */
  function tick(index: number, shift: boolean): void {
    const { name } = lines[index].row;
    const last = shift ? lines.findIndex(({ row }) => row.name === [...selected].at(-1)) : -1;
    const range = last < 0 ? [lines[index]] : lines.slice(Math.min(last, index), Math.max(last, index) + 1);
    const names = new Set(range.map(({ row }) => row.name));
    onSelect(
      selected.has(name) ? new Set([...selected].filter((each) => !names.has(each))) : new Set([...selected, ...names]),
    );
  }

  function lineOf({ row, depth }: (typeof lines)[number], index: number): ReactNode {
    const { name, size, role, object, children } = row;
    const pieces = object?.drawn.length ?? 0;
    return (
      <div className={css.object} data-role={role}>
        <div style={{ paddingLeft: depth * INDENT }}>
          {children.length > 0 && !found ? (
            <button
              type="button"
              aria-label={`Contents of ${name}`}
              aria-expanded={!isFolded(row)}
              onClick={() => fold(name, !isFolded(row))}
            >
              {isFolded(row) ? <ChevronRight size={14} /> : <ChevronDown size={14} />}
            </button>
          ) : (
            <i />
          )}
          <input
            type="checkbox"
            className={fields.check}
            aria-label={`Select ${name}`}
            checked={selected.has(name)}
            onChange={({ nativeEvent }) => tick(index, (nativeEvent as MouseEvent).shiftKey)}
          />
          <span title={name}>{name}</span>
          {pieces > 1 && (
            <Button
              look="icon"
              icon={Ungroup}
              label={`Open ${name} into its ${pieces} meshes`}
              onClick={() => {
                onOpen(name);
                fold(name, false);
              }}
            />
          )}
        </div>
        <small>{object?.whyLeftOut ?? `${size.map((side) => round(side, 1)).join(" × ")} m`}</small>
        <RoleOf label={`Role of ${name}`} rows={[row]} onRole={onRole} />
      </div>
    );
  }

  return (
    <>
      <Row label="Find objects">
        <input
          className={fields.input}
          aria-label="Find objects"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      </Row>
      {found && found.length > 1 && (
        <Row label="All found">
          <RoleOf label="All found" rows={found} onRole={onRole} />
        </Row>
      )}
      <VirtualList
        className={css.objects}
        role="group"
        tabIndex={0}
        aria-label="Objects"
        items={lines}
        rowHeight={ROW_HEIGHT}
      >
        {lineOf}
      </VirtualList>
      {lines.length === 0 && <Note>No object has that in its name.</Note>}
    </>
  );
}
