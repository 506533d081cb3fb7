import { formatDateTime } from '../../src/contract/rules/dates';
import { getSurveyResults, listIncidents } from '../../src/contract/staff-books';
import { useCall } from '../api';
import { Badge, TwoLines } from '../ui/labels';
import { LinkButton } from '../ui/link-button';
import { Loaded, Page, Panel } from '../ui/page';
import { PagedTable, Table } from '../ui/table';

const DECISIONS = {
  CONFIRM_INCIDENT: <Badge tone="good">Đồng ý</Badge>,
  REJECT_INCIDENT: <Badge tone="bad">Từ chối</Badge>,
  open: <Badge tone="warn">Chờ quyết định</Badge>,
};

export const Incidents = () => (
  <Page title="Sự cố" lead="Tạo liên kết rồi gửi cho người cần xác nhận sự cố.">
    <PagedTable
      entry={listIncidents}
      request={{}}
      label="Sự cố"
      empty="Chưa có sự cố nào."
      keyOf={({ id }) => id}
      columns={[
        [
          'Sự cố',
          ({ id, name, occurred_at }) => (
            <TwoLines below={`${id} · ${formatDateTime(occurred_at)}`}>{name}</TwoLines>
          ),
        ],
        [
          'Quyết định',
          ({ decision, decided_at }) => (
            <TwoLines below={decided_at && formatDateTime(decided_at)}>
              {DECISIONS[decision ?? 'open']}
            </TwoLines>
          ),
          'short',
        ],
        ['Lý do', ({ note }) => note],
        ['Thao tác', ({ id, decision }) => !decision && <LinkButton kind="incident" id={id} />, 'buttons'],
      ]}
    />
  </Page>
);

export function Survey() {
  const results = useCall(getSurveyResults, {});
  return (
    <Page title="Khảo sát" lead={results.data && `${results.data.respondents} khách đã trả lời.`}>
      <Loaded query={results}>
        {({ respondents, questions, comments }) => (
          <>
            {questions.map(({ title, options }) => (
              <Panel key={title} title={title}>
                <ul className="shares">
                  {options.map(({ title: option, count }) => (
                    <li key={option}>
                      <span>{option}</span>
                      <progress aria-hidden value={count} max={respondents || 1} />
                      <span>
                        {count} ({Math.round((100 * count) / (respondents || 1))}%)
                      </span>
                    </li>
                  ))}
                </ul>
              </Panel>
            ))}
            <Panel title="Góp ý mới nhất">
              <Table
                label="Góp ý"
                empty="Chưa có góp ý nào."
                rows={comments}
                keyOf={({ text, created_at }) => `${created_at} ${text}`}
                columns={[
                  ['Góp ý', ({ text }) => text],
                  ['Thời gian', ({ created_at }) => formatDateTime(created_at), 'number'],
                ]}
              />
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
