// An import tells its mistakes and its summary in English, for the command. The console's users read Vietnamese.

/** Each message by the words that set it apart. What a pattern captures is the file's own text, or a number. */
const TRANSLATIONS: [english: RegExp, vietnamese: string][] = [
  [/^(\w+) is empty/, 'cột $1 đang để trống.'],
  [/^(\w+) is a formula without/, 'cột $1 là công thức chưa có kết quả. Hãy mở tệp bằng Excel rồi lưu lại.'],
  [/^(\w+ ".*") is a spreadsheet's error/, 'cột $1 là lỗi công thức. Hãy sửa công thức.'],
  [/^(\w+ ".*") must be one of: (.*)/, 'cột $1 phải là một trong: $2'],
  [/^(\w+ ".*") must be a whole number/, 'cột $1 phải là số nguyên dương, như 1250000 hoặc 1.250.000.'],
  [/^(\w+ ".*") must be from (\d+) to (\d+)/, 'cột $1 phải từ $2 đến $3.'],
  [
    /^(\w+ ".*") is under 1\.000/,
    'cột $1 dưới 1.000đ. Excel tiếng Anh đổi 150.000 thành 150, nên hãy ghi 150000.',
  ],
  [/^(\w+ ".*") must be up to 64/, 'cột $1 chỉ được có tối đa 64 chữ, số hoặc ký hiệu, không có dấu cách.'],
  [
    /^(\w+ ".*") was (shortened|turned)/,
    'cột $1 đã bị Excel đổi thành số. Hãy định dạng cột là Text rồi nhập lại.',
  ],
  [/^(\w+ ".*") must be a date,/, 'cột $1 phải là ngày, như 31/12/2030 hoặc 2030-12-31.'],
  [
    /^(\w+ ".*") is a spreadsheet's count/,
    'cột $1 là số đếm ngày của Excel. Hãy định dạng cột là Date rồi lưu lại.',
  ],
  [/^(\w+) transaction (\S+) is already in row (\d+)/, 'giao dịch $1 $2 đã có ở dòng $3.'],
  [
    /^has more cells than/,
    'có nhiều ô hơn dòng tiêu đề. Hãy đặt giá trị chứa dấu phân cách trong ngoặc kép.',
  ],
  [
    /^a (cell starts with a quotation|quotation mark is never)/,
    'có dấu ngoặc kép chưa đóng. Hãy xóa dấu đó.',
  ],
  [/^has more than (\d+) columns/, 'có hơn $1 cột. Hãy xóa các cột trống.'],
  [/^over (\d+) empty rows/, 'từ đây có hơn $1 dòng trống. Hãy xóa các dòng đó.'],
  [
    /^(".*"|column \d+).* cannot be read, and may/,
    'cột $1 có thể là ngày, trạng thái hoặc giới hạn, nên không thể bỏ qua. Hãy xóa cột, hoặc thêm chữ "note" vào đầu tên cột.',
  ],
  [/^No header row .* the columns (.*)/, 'Không tìm thấy dòng tiêu đề. Tệp cần có các cột $1'],
  [/^The header row.* lacks these columns: (.*)/, 'Dòng tiêu đề thiếu cột $1'],
  [/^Two columns of the header row mean (\w+)/, 'Có hai cột cùng là $1. Hãy xóa hoặc đổi tên một cột.'],
  [/^There are no rows/, 'Không có dòng nào dưới dòng tiêu đề.'],
  [
    /^The sheets (.*) all have/,
    'Các trang $1 đều có những cột này. Hãy gộp vào một trang, rồi ẩn hoặc xóa các trang còn lại.',
  ],
  [/^The cells (\S+) are merged/, 'Các ô $1 đang được gộp. Hãy tách ra và ghi giá trị cho từng dòng.'],
  [/^The file is (an old|a zip)/, 'Hãy lưu tệp ở dạng .xlsx, không đặt mật khẩu.'],
  [/^The workbook is damaged/, 'Tệp bị hỏng. Hãy mở bằng Excel rồi lưu lại.'],
  [
    /^(Unpacked, the workbook|The workbook has over)/,
    'Bảng tính quá lớn. Hãy lưu riêng trang cần nhập ở dạng "CSV UTF-8".',
  ],
  [/UTF-8/, 'Tệp không dùng bảng mã UTF-8. Hãy lưu ở dạng .xlsx hoặc "CSV UTF-8".'],
  [/^list_price is below/, 'giá gốc thấp hơn giá bán.'],
  [
    /^package (\d+) already has a recommended plan in row (\d+)/,
    'gói $1 đã có thời hạn được đề xuất ở dòng $2.',
  ],
  [/^package (\d+) has other trial_days in row (\d+)/, 'gói $1 có số ngày dùng thử khác ở dòng $2.'],
  [/^package (\d+) is described differently in row (\d+): see (\w+)/, 'cột $3 của gói $1 khác với dòng $2.'],
  [
    /^the (\d+)-month plan of package (\d+).* is already in row (\d+)/,
    'thời hạn $1 tháng của gói $2 đã có ở dòng $3.',
  ],
  [/^The file has more than the limit of (\d+) plans/, 'Tệp có hơn $1 gói cước.'],
  [/^there is no contract (\S+)\./, 'chưa có hợp đồng $1. Hãy nhập hợp đồng trước.'],
  [/^there is no package (\S+)\./, 'chưa có gói $1. Hãy nhập bảng giá trước.'],
  [/^there is no offer (.*)\. Import/, 'chưa có ưu đãi $1. Hãy nhập ưu đãi trước.'],
  [/^contract (\S+) already has a subscription, for (\d+)/, 'hợp đồng $1 đã có thuê bao của số $2.'],
  [/^(\d+) already has a subscription, on contract (\S+)/, 'số $1 đã có thuê bao trên hợp đồng $2.'],
  [/^(\w+ \S+) is stored as (\S+)\. Format/, 'cột $1 đang được lưu là $2. Hãy định dạng cột là Text.'],
  [/^starts_at is not before/, 'ngày bắt đầu phải trước ngày hết hạn.'],
  [/^a code for subscriptions can/, 'mã cho gói dịch vụ không được có mã cửa hàng.'],
  [/^there is no merchant (\S+)\./, 'chưa có cửa hàng $1. Hãy nhập sản phẩm của cửa hàng đó trước.'],
  [/^(\S+) differs from (\S+), /, '$1 chỉ khác $2 ở chữ hoa hoặc số 0 đầu. Hãy viết giống nhau.'],
  [/^\w+ (\S+) is already in row (\d+)/, '$1 đã có ở dòng $2.'],
  [/^…and (?:at least )?(\d+) more/, '…và ít nhất $1 lỗi nữa.'],
];

function translate(line: string): string {
  const [, row, header, message = ''] = /^\s*(?:row (\d+): |(the header): )?(.*)/s.exec(line) ?? [];
  const place = row ? `Dòng ${row}: ` : header ? 'Dòng tiêu đề: ' : '';
  for (const [english, vietnamese] of TRANSLATIONS) {
    const found = english.exec(message);
    if (found) return place + vietnamese.replace(/\$(\d)/g, (_, group: string) => found[Number(group)] ?? '');
  }
  return place + message;
}

export const inVietnamese = (mistakes: string) => mistakes.split('\n').map(translate).join('\n');

/** A summary's sentences. Those that only count the rows are left out, since the console shows the counts itself. */
const REMARKS: [english: RegExp, vietnamese: string][] = [
  [/^Imported .*|^Withdrawn.*|^A list starts.*/, ''],
  [/^Reversed .* none to reverse: (.*)/, 'Đơn không có hoa hồng để thu hồi: $1'],
  [/^The stored list of (.*) still follows\./, 'Bảng giá đã hẹn từ $1 vẫn sẽ được áp dụng.'],
  [/^The list of (.*) is not in force.*/, 'Bảng giá từ $1 không có hiệu lực, vì đã có bảng giá mới hơn.'],
  [/^The list without .*/, 'Các dòng không có ngày sẽ không có hiệu lực, vì đã có bảng giá mới hơn.'],
  [
    /^A name or a number .* at once: (.*)/,
    'Tên gói và số thiết bị không hẹn ngày được, nên đổi ngay ở gói $1',
  ],
  [/^Dates were read day first: (.*) is day (\d+) of month (\d+)\./, '$1 được đọc là ngày $2 tháng $3.'],
  [/^If that is wrong.*/, 'Nếu không đúng, hãy ghi ngày theo dạng 2030-12-31.'],
  [/^Only the sheet (.*) was read\./, 'Chỉ trang $1 được đọc.'],
  [/^Skipped as a total: (.*)/, 'Dòng tổng cộng được bỏ qua: $1'],
  [/^Ignored columns: (.*)/, 'Cột được bỏ qua: $1'],
  [/^Already (?:ended|expired): (.*)/, 'Đã hết hạn: $1'],
  [/^Already decided.*: (.*)/, 'Đã có quyết định nên được giữ nguyên: $1'],
  [/^Nobody can use these.* is 0: (.*)/, 'Mã không ai dùng được, vì số lượt là 0: $1'],
  [/^For no limit.*/, 'Để không giới hạn, hãy ghi (none).'],
  [/^Stock changed: (.*)/, 'Tồn kho thay đổi: $1'],
  [/^Left as they are, with .*?: (.*)/, 'Giữ nguyên, vì đang có hạn dài hơn hoặc dùng gói khác: $1'],
  [/^Left as they are, because .*?: (.*)/, 'Giữ nguyên, vì hạn trong tệp gồm cả những ngày đã hoàn tiền: $1'],
];

export const remarksOn = (summary: string) =>
  summary.split(/(?<=\.)\s+(?=[A-Z])/).flatMap((sentence) => {
    const known = REMARKS.find(([english]) => english.test(sentence));
    return (known ? sentence.replace(...known).replace(/\brow (?=\d)/g, 'dòng ') : sentence) || [];
  });
