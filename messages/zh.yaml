locale: zh-Hans
