export { Button, IconButton, LinkButton } from "./Button";
export { classes } from "./classes";
export { Dialog } from "./Dialog";
export { Field, Segmented, Tabs } from "./fields";
export { Later } from "./Later";
export { ERRORS, LABELS, LabelBadge, NOTABLE, otherSide, SIDE_NAMES, SIDES, SideDot } from "./labels";
export { remembered } from "./remembered";
export { Card, EmptyState, Notice, Page, Progress, Stat } from "./surfaces";
export { toast } from "./toast";
