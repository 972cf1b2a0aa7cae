from tools.safety_matrix import PAGE, with_matrix


def test_the_matrix_in_the_docs_is_current():
    page = PAGE.read_text(encoding="utf-8")
    assert page == with_matrix(page), "Run scripts/_env light -m tools.safety_matrix"
