import { useEffect, useState, type ReactNode } from 'react';
import { problemOf } from '../../../domain/result.ts';
import { EVERY_BOARD, shortId } from '../../../domain/scores/boardIds.ts';
import { readMachines } from '../../../domain/scores/machines.ts';
import { readName } from '../../../domain/scores/names.ts';
import { RULES, type Rule } from '../../../domain/scores/rules.ts';
import { hasMachines } from '../../../domain/scores/settings.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { excerpt } from '../../../domain/text.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { Problem, Select, TextArea } from '../../controls/Field.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card, Form } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { ADDRESSES, wallAddress } from '../../routes.ts';
import { useIsShared, useMessages, useServices } from '../../services.ts';
import { useChanges } from '../../useView.ts';
import { NameField } from '../NameField.tsx';
import styles from './Settings.module.css';

/** Leads the owner of a hall with no name and no machines to the page below. */
export function SetupOffer({ hall }: { hall: HallView }): ReactNode {
  const { setup: text, backup } = useMessages().manage;
  if (!hall.isOwner || hall.name !== null || hasMachines(hall)) return null;
  const links = (
    <>
      <LinkButton look="primary" href={ADDRESSES.setup}>
        {text.title}
      </LinkButton>
      <LinkButton look="quiet" href={ADDRESSES.settings}>
        {backup.restore}
      </LinkButton>
    </>
  );
  return (
    <Notice tone="info" actions={links}>
      {text.offer}
    </Notice>
  );
}

export function SetupPage({ hall }: { hall: HallView }): ReactNode {
  const { setup: text } = useMessages().manage;
  const isSetUp = hasMachines(hall);
  return (
    <div className={styles.setup}>
      <PageHeading key={String(isSetUp)} title={isSetUp ? text.ready : text.title} />
      {isSetUp && <NextSteps hall={hall} />}
      <MachinesForm key={hall.boards.length} hall={hall} />
    </div>
  );
}

function NextSteps({ hall }: { hall: HallView }): ReactNode {
  const { scores, sharing, manage } = useMessages();
  const { next: text } = manage.setup;
  const isShared = useIsShared();
  const wall = wallAddress(EVERY_BOARD);
  // A long list of machines leaves the page scrolled to its foot.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  return (
    <Card title={text.title}>
      <ItemList label={text.title}>
        <Item title={text.wall} note={isShared && hall.guestAddress + wall.replace('#/', '')}>
          <LinkButton href={wall}>{scores.openWall}</LinkButton>
        </Item>
        {isShared && (
          <>
            <Item title={text.cards}>
              <LinkButton href={ADDRESSES.cards}>{sharing.guests.cards}</LinkButton>
            </Item>
            <Item title={text.staff}>
              <LinkButton href={ADDRESSES.settings}>{text.addStaff}</LinkButton>
            </Item>
          </>
        )}
      </ItemList>
      <LinkButton look="primary" href={ADDRESSES.hall}>
        {scores.toScores}
      </LinkButton>
    </Card>
  );
}

function MachinesForm({ hall }: { hall: HallView }): ReactNode {
  const { scores, manage } = useMessages();
  const { setup: text } = manage;
  const { newId } = useServices().platform;
  // The ids are settled once, so that a second click finds the boards made and makes no others.
  const [id] = useState(() => shortId(newId()).slice(2));
  const [typedName, setName] = useState(hall.name ?? '');
  const [pasted, setPasted] = useState('');
  const [rules, setRules] = useState(new Map<string, Rule>());
  const [wasTried, setTried] = useState(false);
  const { problem, send } = useChanges();
  const isFirst = !hasMachines(hall);
  const list = readMachines(pasted, hall.boards);
  const machines = list.ok ? list.value : [];
  const boards = machines
    .filter((machine) => !machine.problem)
    .map((machine, at) => ({
      board: `${id}${at}`,
      name: machine.name,
      rule: rules.get(machine.name) ?? 'best',
    }));

  const missing = wasTried && boards.length === 0 ? text.noMachines : undefined;

  function create(): void {
    setTried(true);
    const name = readName(typedName);
    if (boards.length === 0 || problemOf(name) === 'long-name') return;
    void send({ kind: 'set-up', name: isFirst && name.ok ? name.value : undefined, boards });
  }

  return (
    <Card title={isFirst ? undefined : text.more}>
      <Form onSubmit={create}>
        {isFirst && (
          <NameField label={manage.hall.name} text={typedName} isOptional onType={setName} />
        )}
        <TextArea
          label={text.machines}
          note={text.machinesNote}
          problem={list.ok ? missing : scores.problems[list.problem]}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        {machines.map(
          (machine, at) =>
            machine.problem && (
              <Problem key={at}>
                {excerpt(machine.name)}:{' '}
                {machine.problem === 'known' ? text.known : scores.nameProblems[machine.problem]}
              </Problem>
            ),
        )}
        {boards.length > 0 && <p className="muted">{text.rules}</p>}
        <div className={styles.rules}>
          {boards.map((board) => (
            <Select
              key={board.name}
              label={board.name}
              value={board.rule}
              options={RULES.map((rule) => [rule, scores.rules[rule]])}
              onChange={(rule) => setRules(new Map(rules).set(board.name, rule))}
            />
          ))}
        </div>
        {problem && <HallNotice problem={problem} />}
        <Button type="submit" look="primary" changesOnPress>
          {isFirst ? text.create : text.add}
        </Button>
      </Form>
    </Card>
  );
}
