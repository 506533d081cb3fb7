import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROWS = 5_000;
const FAMILIES = ['Nguyễn', 'Trần', 'Lê', 'Phạm', 'Hoàng', 'Huỳnh', 'Võ'];

/** Gives Ba Đình ward its 5,000 streets, the way an operator would. */
export function importLongStreetList(dataDir: string) {
  const rows = Array.from(
    { length: ROWS },
    (_, index) => `1,0,4,${index + 1},Đường ${FAMILIES[index % FAMILIES.length]} Văn Mẫu ${index + 1}`,
  );
  const file = join(dataDir, 'streets.csv');
  writeFileSync(file, ['province_id,district_id,ward_id,street_id,street_name', ...rows].join('\n'));
  execFileSync(process.execPath, ['tools/telco-webview.mjs', 'import', 'streets', file], {
    env: { DATA_DIR: dataDir },
  });
}
