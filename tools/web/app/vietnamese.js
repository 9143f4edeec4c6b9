// Every phrase of the page, by its English. What follows a "|" only tells two meanings apart.
export const vietnamese = {
  // The frame
  Classify: "Phân loại",
  Documents: "Tài liệu",
  "Label|verb": "Gán nhãn",
  Evaluate: "Đánh giá",
  Clusters: "Phân cụm",
  "Which label does a text deserve, and why?": "Văn bản này thuộc nhãn nào, và vì sao?",
  "Everything that the model learns from and searches.":
    "Toàn bộ tài liệu mà mô hình dùng để học và tìm kiếm.",
  "Teach the model where it is least sure, and mend what is wrong.":
    "Dạy mô hình ở chỗ nó còn phân vân nhất, và sửa những nhãn sai.",
  "Measure how often a learner is right, and see where it errs.":
    "Đo độ chính xác của từng thuật toán, và xem nó hay nhầm ở đâu.",
  "Find the topics in your documents, and turn them into labels.":
    "Tìm các chủ đề trong tài liệu của bạn, rồi biến chúng thành nhãn.",
  "Updating the model…": "Đang cập nhật mô hình…",
  "Read-only": "Chỉ đọc",
  "Light or dark": "Giao diện sáng hoặc tối",
  "This server needs a token": "Máy chủ này cần mã truy cập",
  "That token was refused. Try again.": "Mã truy cập không đúng. Hãy thử lại.",
  "It is the SANG_TOKEN that the server was started with.":
    "Đó là giá trị SANG_TOKEN được đặt khi khởi động máy chủ.",
  Token: "Mã truy cập",
  "The server does not answer. Is “sang serve” still running?":
    "Máy chủ không phản hồi. Lệnh “sang serve” còn chạy không?",
  "This server is read-only.": "Máy chủ đang ở chế độ chỉ đọc.",
  "Start it without --read-only to do this.":
    "Hãy khởi động lại và bỏ --read-only để dùng tính năng này.",

  // Shared
  "{n} document{s}": "{n} tài liệu",
  "{n} label{s}": "{n} nhãn",
  "{done} of {n}": "{done}/{n}",
  Document: "Tài liệu",
  Label: "Nhãn",
  Labels: "Các nhãn",
  "no label": "chưa có nhãn",
  Probability: "Xác suất",
  Accuracy: "Độ chính xác",
  Continue: "Tiếp tục",
  Cancel: "Hủy",
  Close: "Đóng",
  "Loading…": "Đang tải…",
  "Try again": "Thử lại",
  "Show more": "Xem thêm",
  "Show more ({n} left)": "Xem thêm (còn {n})",
  Undo: "Hoàn tác",
  "Undone.": "Đã hoàn tác.",
  "Nothing changed.": "Không có gì thay đổi.",
  "Changed the label of {n} document{s}.": "Đã đổi nhãn của {n} tài liệu.",

  // Beginning, and adding documents
  "Sort your documents by topic": "Sắp xếp tài liệu theo chủ đề",
  "This database is empty. Give sàng some examples, and it learns to sort the rest.":
    "Cơ sở dữ liệu còn trống. Hãy đưa vài ví dụ, sàng sẽ học cách phân loại phần còn lại.",
  "Add documents": "Thêm tài liệu",
  "A folder for each topic is the quickest start, but a heap with no labels will do.":
    "Nhanh nhất là mỗi chủ đề một thư mục, nhưng tài liệu chưa có nhãn cũng được.",
  "Label a few": "Gán nhãn một ít",
  "Name the clusters that sàng finds, or label documents with one key each.":
    "Đặt tên cho các cụm mà sàng tìm ra, hoặc gán nhãn từng tài liệu chỉ bằng một phím.",
  "Classify the rest": "Phân loại phần còn lại",
  "Or, in a terminal:": "Hoặc dùng dòng lệnh:",
  "Two labels are needed first": "Cần có ít nhất hai nhãn",
  "Label documents": "Gán nhãn tài liệu",
  "Drop a folder here": "Thả thư mục vào đây",
  "Each subfolder becomes a label. HTML, text, PDF, Word, CSV and zip files are read.":
    "Mỗi thư mục con là một nhãn. Đọc được tệp HTML, văn bản, PDF, Word, CSV và zip.",
  "One label for all (optional)": "Nhãn chung (tùy chọn)",
  "Choose files": "Chọn tệp",
  "Choose a folder": "Chọn thư mục",
  "Reading files: {done} of {n}": "Đang đọc tệp: {done}/{n}",
  Stop: "Dừng",
  "Wait for the files that are being added.": "Hãy đợi thêm xong các tệp trước.",
  "Added {n} document{s}.": "Đã thêm {n} tài liệu.",
  "{n} updated.": "Cập nhật {n} tài liệu.",
  "{n} already here.": "{n} tài liệu đã có sẵn.",
  "{n} passed over, such as images.": "Bỏ qua {n} tệp, chẳng hạn hình ảnh.",
  "{n} could not be read": "Không đọc được {n} tệp",
  "over 64 MiB; use “sang index” for it": "lớn hơn 64 MiB; hãy dùng lệnh “sang index”",

  // Classify
  "Text to classify": "Văn bản cần phân loại",
  "Paste a text or a web page’s HTML, or drop files here":
    "Dán văn bản hay mã HTML của trang web, hoặc thả tệp vào đây",
  "Try a stored one": "Thử bài có sẵn",
  "Nothing in the sieve yet": "Chưa có gì để sàng",
  "Paste a text or drop files, and see the label and the words behind it.":
    "Dán văn bản hoặc thả tệp để xem nhãn và những từ dẫn đến nhãn đó.",
  "Sifting…": "Đang sàng…",
  "No label fits": "Không có nhãn phù hợp",
  "The model knows none of the words in this text.": "Mô hình không biết từ nào trong văn bản này.",
  "All that apply": "Các nhãn phù hợp",
  "This is unlike the documents that the model learned from, so take the label with care.":
    "Văn bản này khác với những tài liệu mô hình đã học, nên nhãn chỉ để tham khảo.",
  "None of those files has text to read.": "Không tệp nào có văn bản đọc được.",
  "The evidence": "Căn cứ",
  For: "Ủng hộ",
  Against: "Phản bác",
  "Similar documents": "Tài liệu tương tự",
  "Cosine similarity": "Độ tương đồng cosin",
  "No document shares a term with this one.": "Không tài liệu nào có từ chung với tài liệu này.",

  // Documents
  "Search documents": "Tìm tài liệu",
  All: "Tất cả",
  Previous: "Trang trước",
  Next: "Trang sau",
  "{first}–{last} of {n}": "{first}–{last} trong số {n}",
  "No document matches": "Không tìm thấy tài liệu nào",
  "Try other words, or another label.": "Hãy thử từ khóa khác hoặc nhãn khác.",
  "Rename label": "Đổi tên nhãn",
  "Rename “{label}”": "Đổi tên “{label}”",
  "The name of another label merges the two.":
    "Nếu trùng tên một nhãn khác, hai nhãn sẽ được gộp lại.",
  Rename: "Đổi tên",
  "The text that was kept": "Phần văn bản được giữ lại",
  "Terms and their weights": "Các từ và trọng số",
  "Set label": "Gán nhãn",
  Reset: "Đặt lại",
  "Go back to the label of its folder": "Dùng lại nhãn theo thư mục",
  Remove: "Xóa",
  "Remove “{title}”?": "Xóa “{title}”?",
  "It leaves the database with its label, and this cannot be undone. Your file stays.":
    "Tài liệu và nhãn của nó sẽ bị xóa khỏi cơ sở dữ liệu, không thể hoàn tác. Tệp gốc vẫn còn nguyên.",
  "Removed.": "Đã xóa.",

  // Label
  Queue: "Chờ gán nhãn",
  "Likely errors": "Có thể sai",
  Duplicates: "Trùng lặp",
  "Choosing what to ask…": "Đang chọn tài liệu…",
  "Accept “{label}” ({probability})": "Chọn “{label}” ({probability})",
  Skip: "Bỏ qua",
  Skipped: "Đã bỏ qua",
  "New label": "Nhãn mới",
  Add: "Thêm",
  "There are no labels yet. Type one for this document.":
    "Chưa có nhãn nào. Hãy nhập nhãn cho tài liệu này.",
  "Nothing is left to ask": "Không còn gì cần gán nhãn",
  "Add more documents, or look for likely errors.":
    "Hãy thêm tài liệu, hoặc xem các nhãn có thể sai.",
  "{n} labeled": "{n} tài liệu có nhãn",
  "{done} of {n} labeled": "Đã gán nhãn {done}/{n}",
  "Measuring…": "Đang đo…",
  "It appears once two labels have {n} documents each.":
    "Sẽ hiện khi có hai nhãn, mỗi nhãn ít nhất {n} tài liệu.",
  "Cross-validated on {n} labeled documents. The queue picks hard ones, so expect better on the rest.":
    "Kiểm định chéo trên {n} tài liệu có nhãn. Hàng chờ ưu tiên bài khó, nên với các bài khác kết quả thường cao hơn.",
  "Checking every label…": "Đang kiểm tra từng nhãn…",
  "{n} likely error{s}": "{n} nhãn có thể sai",
  "A model that has not seen a document finds another label ten times as likely.":
    "Một mô hình chưa từng thấy tài liệu cho rằng nhãn khác có xác suất cao gấp mười lần.",
  Relabel: "Đổi nhãn",
  "No label looks wrong": "Không thấy nhãn nào sai",
  "Each was checked by a model that had not seen it.":
    "Mỗi nhãn đều được kiểm tra bằng một mô hình chưa từng thấy nó.",
  "Comparing every document…": "Đang so sánh các tài liệu…",
  "{n} group{s} of copies and near copies.": "{n} nhóm tài liệu trùng hoặc gần trùng nhau.",
  "{n} copies": "{n} bản",
  "Their labels disagree": "Nhãn không thống nhất",
  "No duplicates": "Không có bản trùng",
  "No document is a copy or a near copy of another.":
    "Không có tài liệu nào trùng hoặc gần trùng nhau.",

  // Evaluate
  Runs: "Các lần chạy",
  Learner: "Thuật toán",
  Learners: "Thuật toán",
  Settings: "Tham số",
  "Tune the settings": "Tự chỉnh tham số",
  "not tuned": "không chỉnh tham số",
  "Test on": "Cách kiểm tra",
  "Cross-validation": "Kiểm định chéo",
  "A held-out part": "Tách riêng một phần",
  "The training documents": "Trên tập huấn luyện",
  "{n}-fold cross-validation": "kiểm định chéo {n} phần",
  "a test set": "tập kiểm tra",
  "a held-out part": "phần tách riêng",
  "the training documents": "tập huấn luyện",
  Folds: "Số phần",
  "Percent to train on": "% để huấn luyện",
  "Choose at least one learner.": "Hãy chọn ít nhất một thuật toán.",
  "The job failed.": "Tác vụ bị lỗi.",
  "How far can you trust it?": "Mô hình đáng tin đến đâu?",
  "Each learner is tested on labeled documents that it has not seen. Your model stays as it is.":
    "Mỗi thuật toán được kiểm tra trên các tài liệu có nhãn mà nó chưa học. Mô hình của bạn vẫn giữ nguyên.",
  "Choose one to see it below.": "Chọn một lần chạy để xem chi tiết bên dưới.",
  Training: "Huấn luyện",
  "Compare each label’s F1": "So sánh F1 của từng nhãn",
  "Rows are true labels, and columns predicted ones. Choose a cell to list its documents.":
    "Hàng là nhãn đúng, cột là nhãn dự đoán. Chọn một ô để xem các tài liệu trong đó.",
  "Decision tree": "Cây quyết định",
  Algorithm: "Thuật toán",
  "Grow a tree": "Dựng cây",
  "Growing the tree…": "Đang dựng cây…",
  "See the questions that part the labels": "Xem những câu hỏi giúp phân biệt các nhãn",
  "A tree is grown on all the labeled documents. Your model stays as it is.":
    "Cây được dựng từ mọi tài liệu có nhãn. Mô hình của bạn vẫn giữ nguyên.",
  "{n} node{s}. Each shows its commonest label; choose one with a + to open it.":
    "{n} nút. Mỗi nút ghi nhãn chiếm đa số; chọn nút có dấu + để mở nhánh.",
  "has “{term}”": "có “{term}”",
  "lacks “{term}”": "không có “{term}”",

  // Charts
  Confusion: "Ma trận nhầm lẫn",
  "{truth}, predicted as {predicted}": "{truth}, được dự đoán là {predicted}",
  "The {n} most confused of {all} labels.": "{n} nhãn hay bị nhầm nhất trong số {all} nhãn.",
  Predicted: "Dự đoán",
  "(none)": "(không có)",
  "95% interval {low} to {high}": "khoảng tin cậy 95%: {low}–{high}",
  "0 is chance, 1 is perfect": "0 là đoán mò, 1 là hoàn hảo",
  "Calibration error": "Sai số hiệu chuẩn",
  "lower is better": "càng thấp càng tốt",
  Reliability: "Độ tin cậy",
  "On the dashed line, probabilities mean what they say.":
    "Càng sát đường nét đứt, xác suất càng đúng với thực tế.",
  Coverage: "Độ bao phủ",
  "What leaving the doubtful unlabeled would gain.":
    "Độ chính xác tăng ra sao nếu không gán nhãn các bài chưa chắc chắn.",
  accuracy: "độ chính xác",
  "Accuracy by {across}": "Độ chính xác theo {across}",
  "probability of the top label": "xác suất của nhãn đứng đầu",
  "documents labeled, surest first": "tỉ lệ tài liệu được gán nhãn, bài chắc nhất trước",
  "{n} document{s} at about {probability}: {accuracy} right":
    "{n} tài liệu có xác suất khoảng {probability}: đúng {accuracy}",
  "--min-probability {least} labels {coverage}, with {accuracy} right":
    "--min-probability {least} gán nhãn cho {coverage}, đúng {accuracy}",
  Precision: "Độ chuẩn xác",
  Recall: "Độ phủ",
  "Precision is how often a label is right when given; recall, how often it is found.":
    "Độ chuẩn xác là tỉ lệ đúng khi nhãn được gán; độ phủ là tỉ lệ tài liệu của nhãn được tìm ra.",

  // Clusters
  "How many topics": "Số chủ đề",
  automatic: "tự động",
  "Find topics": "Tìm chủ đề",
  "Finding topics…": "Đang tìm chủ đề…",
  "What is in there?": "Kho tài liệu có những gì?",
  "Group the documents by their words, with no need of labels. Name a group, and its unlabeled documents get that label.":
    "Gom tài liệu theo từ ngữ mà không cần nhãn. Đặt tên cho một cụm, các tài liệu chưa có nhãn trong cụm sẽ nhận nhãn đó.",
  "Name this topic": "Đặt tên chủ đề",
  "Label {n} more": "Gán thêm {n} bài",
  "Label all {n}": "Gán cả {n} bài",
  Named: "Đã đặt tên",
  "All of these have a label.": "Tất cả đều đã có nhãn.",
  "{done} of the {n} labeled": "{done} trong {n} bài có nhãn",

  // The server's stages and learners
  waiting: "đang chờ",
  loading: "đang tải",
  counting: "đang đếm",
  "weighing terms": "đang tính trọng số",
  training: "đang huấn luyện",
  tuning: "đang chỉnh tham số",
  evaluating: "đang đánh giá",
  comparing: "đang so sánh",
  "trying the unlabeled documents": "đang thử dùng tài liệu chưa có nhãn",
  "a support vector machine guided by naive Bayes": "máy vectơ hỗ trợ kết hợp naive Bayes",
  "linear support vector machine": "máy vectơ hỗ trợ tuyến tính",
  "logistic regression (maximum entropy)": "hồi quy logistic (entropy cực đại)",
  "averaged perceptron": "perceptron lấy trung bình",
  "naive Bayes: multinomial for terms, and Gaussian for numbers":
    "naive Bayes: đa thức cho từ, Gauss cho số",
  "complement naive Bayes": "naive Bayes phần bù",
  "Bernoulli naive Bayes": "naive Bayes Bernoulli",
  "nearest centroid (Rocchio)": "trọng tâm gần nhất (Rocchio)",
  "k nearest neighbours": "k láng giềng gần nhất",
  "a decision tree": "cây quyết định",
  "a Bayesian network: tree-augmented naive Bayes": "mạng Bayes: naive Bayes mở rộng dạng cây",
  "a multilayer perceptron": "perceptron nhiều lớp",
};
