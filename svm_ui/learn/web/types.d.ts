/** As svm_ui/learn/__init__.py sends it. */
interface LearnSetup extends PageSetup {
  pages: { page: string; title: string; aim: string; question: string; cover: string }[];
  stops: Stop[];
  glossary: Glossary;
  sheet: string[];
}

type LearnPane = import("../../canvas/web/pane.js").Pane<LearnSetup>;
