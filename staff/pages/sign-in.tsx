import { useEffect } from 'react';
import { LONGEST_PASSWORD, LONGEST_TYPED, ROLES, signIn, signInAsSample } from '../../src/contract/staff';
import { call, resetSession } from '../api';
import { typedIn, useSubmit } from '../ui/action';
import { ROLE_LABELS, Wordmark } from '../ui/labels';

export function SignIn({ sandbox }: { sandbox: boolean }) {
  const { busy, problem, submit } = useSubmit();
  useEffect(() => {
    document.title = 'Đăng nhập · Quản lý bán hàng';
    document.querySelector('input')?.focus();
  }, []);
  return (
    <main className="sign-in">
      <Wordmark />
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          const typed = typedIn(event.currentTarget);
          submit(() =>
            call(signIn, { name: typed('account'), password: typed('password') }).then(resetSession),
          );
        }}
      >
        <h1>Đăng nhập trang quản lý</h1>
        <label>
          Tên đăng nhập
          <input
            name="account"
            required
            autoComplete="username"
            autoCapitalize="none"
            maxLength={LONGEST_TYPED}
          />
        </label>
        <label>
          Mật khẩu
          <input
            name="password"
            type="password"
            required
            autoComplete="current-password"
            maxLength={LONGEST_PASSWORD}
          />
        </label>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <button className="primary" aria-disabled={busy}>
          Đăng nhập
        </button>
      </form>
      {sandbox && (
        <section>
          <h2>Hoặc dùng tài khoản mẫu</h2>
          <div className="buttons">
            {ROLES.map((role) => (
              <button
                key={role}
                onClick={() => submit(() => call(signInAsSample, { role }).then(resetSession))}
              >
                {ROLE_LABELS[role]}
              </button>
            ))}
          </div>
        </section>
      )}
    </main>
  );
}
