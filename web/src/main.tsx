import "./ui/styles/index.css";
import "./games";
