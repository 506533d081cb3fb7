export const maskPhone = (phone: string) => (phone.length >= 10 ? `${phone.slice(0, 7)}***` : '-');
