export interface Page<Item> {
  items: Item[];
  next?: string | null;
}

export type LoadPage<Item> = (paging: { limit: string; after: string }) => Promise<Page<Item>>;

/** The server gives no more than this at once. */
const longestPage = 1000;

/** A list that grows by a page at a time. Any other load reads all that is shown again, so nothing in it goes stale. */
export class Pager<Item> {
  private wantsMore = false;
  private turn = 0;

  constructor(
    private readonly loadPage: LoadPage<Item>,
    private readonly pageSize: number,
    private list: Page<Item> | null = null,
  ) {}

  /** Has the next load add a page. */
  askForMore(): void {
    this.wantsMore = true;
  }

  readonly load = async (): Promise<Page<Item>> => {
    const turn = ++this.turn;
    const isGrowing = this.wantsMore && Boolean(this.list?.next);
    this.wantsMore = false;
    const allShown = Math.max(this.pageSize, this.list?.items.length ?? 0);
    const loaded = await (isGrowing ? this.extend(this.list, this.pageSize) : this.extend(null, allShown));
    if (turn === this.turn) this.list = loaded;
    return loaded;
  };

  private async extend(list: Page<Item> | null, count: number): Promise<Page<Item>> {
    const page = await this.loadPage({ limit: String(Math.min(count, longestPage)), after: list?.next ?? "" });
    const longer = { items: [...(list?.items ?? []), ...page.items], next: page.next };
    return count > longestPage && page.next ? this.extend(longer, count - longestPage) : longer;
  }
}
