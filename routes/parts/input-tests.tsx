import { useState } from 'react';
import { formatMoney } from '../../src/contract/rules/money';
import { sanitiseComment, wordsOnlyComment } from '../../src/fields/comments';
import { problemWith } from '../../src/fields/kind';
import { wholeNumber } from '../../src/fields/number-kinds';
import { TextField } from '../../src/fields/text-field';
import { note } from '../../src/fields/text-kinds';
import { roundDisplayPrice } from '../../src/format/price-rounding';
import { Card, Row, Rows } from '../../src/ui/card';

export function InputTests() {
  const [price, setPrice] = useState('');
  const [comment, setComment] = useState('');
  const isPrice = !problemWith(wholeNumber, price, true);
  return (
    <Card title="Ô nhập">
      <TextField label="Giá" kind={wholeNumber} value={price} onChange={setPrice} />
      <Rows>
        <Row label="Giá làm tròn">
          {isPrice ? formatMoney(roundDisplayPrice(Number(wholeNumber.clean(price)))) : ''}
        </Row>
      </Rows>
      <TextField label="Bình luận" kind={note} value={comment} onChange={setComment} />
      <Rows>
        <Row label="Bỏ ký hiệu">{sanitiseComment(comment)}</Row>
        <Row label="Chỉ giữ chữ và số">{wordsOnlyComment(comment)}</Row>
      </Rows>
    </Card>
  );
}
