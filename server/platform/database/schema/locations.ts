export type Level = 'province' | 'district' | 'ward' | 'street';

/** The ids of the levels above a unit; 0 for its own level, those below, and those that do not exist. */
export interface Parents {
  province_id: number;
  district_id: number;
  ward_id: number;
}

interface UnitRow extends Parents {
  level: Level;
  id: number;
  name: string;
}

export interface Unit extends UnitRow {
  /** A code that the built-in ward had before it was corrected. Drafts and imported streets may still hold it. */
  formerId?: number;
  formerNames?: string[];
}

export interface LocationTables {
  locations: UnitRow;
}
