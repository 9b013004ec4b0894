"""SVM Lab. Start it with `streamlit run app.py`."""

from svm_ui import shell

shell.run()
