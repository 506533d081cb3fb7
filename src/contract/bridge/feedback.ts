import { tell } from './message';

export const loading = tell<{ showLoading: 0 | 1 }>('loading');
export const statusbar = tell<{ isOccupy: boolean }>('statusbar');
export const operationComplete = tell<{ message: string }>('operationComplete', 'successNoti');
export const successNoti = tell<{ message: string }>('successNoti');
