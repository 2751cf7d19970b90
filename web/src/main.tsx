import "./games";
