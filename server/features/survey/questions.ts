import type { SurveyQuestion } from '../../../src/contract/service';
import type { Database } from '../../platform/database/tables';

export const numbered = (...titles: string[]) => titles.map((title, index) => ({ id: index + 1, title }));

/** Stored answers refer to these ids. */
const BUILT_IN: SurveyQuestion[] = [
  {
    id: 1,
    type: 'single',
    title: 'Quý khách hài lòng với dịch vụ ở mức nào?',
    required: true,
    options: numbered('Rất hài lòng', 'Hài lòng', 'Chưa hài lòng', 'Tôi chưa sử dụng'),
  },
  {
    id: 2,
    type: 'multiple',
    title: 'Quý khách quan tâm đến những tính năng nào?',
    required: true,
    options: numbered('Diệt virus', 'VPN và bảo vệ Wi-Fi', 'Cảnh báo rò rỉ dữ liệu', 'Bảo vệ trẻ em'),
  },
  { id: 3, type: 'text', title: 'Quý khách muốn góp ý điều gì?', required: false, options: [] },
];

export async function questionsOf(db: Database, surveyId: string): Promise<SurveyQuestion[]> {
  const imported = await db
    .selectFrom('surveys')
    .select('questions')
    .where('id', '=', surveyId)
    .executeTakeFirst();
  return imported ? (JSON.parse(imported.questions) as SurveyQuestion[]) : BUILT_IN;
}
