/** The service categories of the header's filter, in order. */
export const CATEGORIES = [
  { id: 'coffee', title: 'Cà phê' },
  { id: 'milk-tea', title: 'Trà sữa' },
  { id: 'food', title: 'Ăn uống' },
  { id: 'convenience', title: 'Cửa hàng tiện lợi' },
  { id: 'shopping', title: 'Mua sắm' },
  { id: 'beauty', title: 'Làm đẹp' },
  { id: 'movies', title: 'Xem phim' },
  { id: 'travel', title: 'Du lịch' },
] as const;
