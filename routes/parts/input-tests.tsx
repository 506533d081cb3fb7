import { useState } from 'react';
import { Card, formatMoney, note, problemWith, Row, Rows, TextField, wholeNumber } from 'telco-webview/kit';
import { sanitiseComment, wordsOnlyComment } from '../../src/fields/comments';
import { roundDisplayPrice } from '../../src/format/price-rounding';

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
