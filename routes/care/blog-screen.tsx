import {
  Await,
  Button,
  displayDate,
  navigate,
  Notice,
  Screen,
  useLoad,
  type ScreenProps,
} from 'telco-webview/kit';
import type { Article } from '../../src/contract/care';
import { Paged } from '../../src/paging/paged';
import { useKeptPages } from '../../src/paging/use-kept-pages';
import { reasonIfRefused } from '../../src/shell/failures';
import { SideMenu } from '../../src/side-menu/side-menu';
import { RichText } from '../../src/ui/rich-text';
import { getArticle, getArticles } from './calls';

const BLOG = '/blog/blog-content';
const PAGE = 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h3';

const ArticleList = () => (
  <Paged
    of={useKeptPages(getArticles)}
    skeleton={[8, 8, 8]}
    empty={<Notice title="Chưa có bài viết nào" icon={PAGE} />}
  >
    {(articles) =>
      articles.map(({ id, title, summary, published_at }) => (
        <a key={id} className="card care-item" href={`${BLOG}/${encodeURIComponent(id)}`}>
          <h2>{title}</h2>
          <p>{summary}</p>
          <p className="muted small">{displayDate(published_at)}</p>
        </a>
      ))
    }
  </Paged>
);

const Gone = ({ reason }: { reason: string }) => (
  <Notice
    title="Không tìm thấy bài viết"
    icon={PAGE}
    action={<Button onClick={() => navigate(BLOG, true)}>Xem bài viết khác</Button>}
  >
    <RichText html={reason} />
  </Notice>
);

const ArticleCard = ({ title, published_at, content }: Article) => (
  <article className="card care-article">
    <h2>{title}</h2>
    <p className="muted small">{displayDate(published_at)}</p>
    {content.includes('</') ? <RichText html={content} /> : content.split('\n').map((line) => <p>{line}</p>)}
  </article>
);

const WholeArticle = ({ id }: { id: string }) => (
  <Await of={useLoad(() => getArticle(id).catch(reasonIfRefused), id, { stay: true })} skeleton={[28]}>
    {(found) => (typeof found === 'string' ? <Gone reason={found} /> : <ArticleCard {...found} />)}
  </Await>
);

export const BlogScreen = ({ params: { id } }: ScreenProps) => (
  <Screen title="Bài viết" actions={<SideMenu />}>
    {id ? <WholeArticle id={id} /> : <ArticleList />}
  </Screen>
);
